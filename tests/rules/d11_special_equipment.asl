# Gyrostabilizers and Schuerzen.

case "D11.11 to D11.13: a Stabilized Gun on the move"
# Case B +2, Case C +1, not stopped +1, BU +1, acquired -1
attacker american
phase advancing fire
Tank: american tank mp 13 in K2 facing K3-L2, with gun 75, stabilized, moving, moved, acquired once
Foe: german squad 4-6-7 in K6
ask fire Tank at Foe
expect drm 4
expect clause D11.1
expect clause D11.11
expect clause D11.12

case "D11.13: its CMG is not halved against an acquired target"
attacker german
phase defensive fire
Tank: american tank mp 13 in K2 facing K3-L2, with gun 75, mg 2/4, stabilized, moving, acquired once
Foe: german squad 4-6-7 in K6
ask fire Tank at Foe using cmg
expect firepower 4
expect clause D11.13

case "D11.23: HEAT on Schuerzen counts its lower die twice, and D11.22: woods tear them off"
# TK# 13 - 3 = 10, and 4 + 4 + 4 is 2 over it
year 1943
month 5
woods L5
Gun: american gun 75 in K2 facing K3-L2
Pz: german tank mp 13 in K6 facing L5-L6, armor 8/3, size average, schuerzen, with gun 75L
do fire Gun at Pz using heat rolling 4+2 then 4+4
expect success no
expect clause D11.2
expect clause D11.23
do move Pz to L5
expect clause D11.22
ask set up german tank mp 13 in C3 facing C2-D2, schuerzen
expect legal no
expect clause D11.21
