<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="2" skipped="0" failures="0" errors="0">
<testcase name="single()" classname="LastElementTest">
</testcase>
<testcase name="several()" classname="LastElementTest">
</testcase>
</testsuite>
