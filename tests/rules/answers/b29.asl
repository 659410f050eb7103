# The publisher's answers on roadblocks.

case "A DC against a roadblock: Placed, Set and Thrown"
# Q&A on B29.5
road C5 D5 E6 F6
roadblock D5-E6
A: german squad 8-3-8 in D5 with dc
ask place dc A at roadblock D5-E6
expect drm 0
expect kill 5
expect clause Q&A on B29.5
expect interpretation placed-dc-has-no-tem
ask set dc A at roadblock D5-E6
expect drm -3
expect clause Q&A on B29.5
expect interpretation final-kia
ask throw dc A at roadblock D5-E6
expect legal yes
expect drm 4
expect odds 0
expect clause Q&A on B29.5
expect interpretation final-kia
expect interpretation thrown-dc-is-futile
