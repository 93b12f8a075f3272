<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="distinct()" classname="SecondLargestTest">
</testcase>
<testcase name="allEqual()" classname="SecondLargestTest">
</testcase>
<testcase name="repeatedLargest()" classname="SecondLargestTest">
</testcase>
</testsuite>
