# B30.7: a pillbox that has fired is Known from every side.

case "B30.7: no rout toward its rear once it has fired"
woods G7 G12
pillbox 1+3+5 in E5 facing E4-F4
Gunners: german squad 4-6-7 in E5 inside, prep fired
Runner: russian squad 4-4-7 in G8 broken, dm
ask rout Runner to G7
expect legal no
# It still cannot fire that way.
ask rout Runner to G9, G10, G11, G12
expect legal yes
expect interdicted none

case "B30.7: an occupant that keeps its concealment"
pillbox 1+3+5 in E5 facing E4-F4
Gunners: german squad 4-6-7 in E5 inside
Lt: german leader 8-0 in E5 inside, concealed
Target: russian squad 4-4-7 in F3 broken
do fire Gunners at Target rolling 11
expect left out B30.7
ask rout Target
expect needs B30.7
