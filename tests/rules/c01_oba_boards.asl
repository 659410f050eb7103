# The C1.62 example.
board 3
ar points north
Obs: german leader 8-0 in W6 with radio battery 70, radio contact, battery access
A: russian squad 4-4-7 in U3
B: russian squad 4-4-7 in U4
C: russian squad 4-4-7 in V3
D: russian squad 4-4-7 in W4
do artillery request Obs in U3 rolling dr 3 then 3+2
expect extra draw no
expect location W4
ask convert Obs
expect legal no
do correct Obs to U4 for effect rolling dr 3 then 3+4
expect greatest error 1
expect location V4
expect result ffe
ask resolve ffe
expect firepower 12
expect targets U4, V3, W4
ask fire oba 70 at B
expect drm 1
