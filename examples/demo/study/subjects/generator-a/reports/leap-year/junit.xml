<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="everyFourth()" classname="LeapYearTest">
</testcase>
<testcase name="instantiates()" classname="LeapYearTest">
</testcase>
<testcase name="centuries()" classname="LeapYearTest">
</testcase>
</testsuite>
