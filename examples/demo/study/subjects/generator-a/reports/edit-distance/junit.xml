<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="equalWords()" classname="EditDistanceTest">
</testcase>
<testcase name="replacement()" classname="EditDistanceTest">
</testcase>
<testcase name="insertions()" classname="EditDistanceTest">
</testcase>
</testsuite>
