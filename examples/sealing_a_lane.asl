# A walled lane leads out of a farmyard. Can one roadblock keep a truck in?
road D4 D5 D6 D7
wall D4-D3 D4-E4 D4-E5 D4-C4 D4-C5

ask seal D4 to south for truck with 1 roadblock
expect sealed yes

roadblock D4-D5
Lorry: german truck mp 28 in D4 facing D5-E5
ask route Lorry to D7
expect legal no
expect blocked_by D4-D5

# A tank goes over the wall.
Tank: german tank mp 14 in D3 facing D4-E4
ask route Tank to south
expect turns 1
