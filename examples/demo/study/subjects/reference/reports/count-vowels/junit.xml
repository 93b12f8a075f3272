<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="instantiates()" classname="CountVowelsTest">
</testcase>
<testcase name="none()" classname="CountVowelsTest">
</testcase>
<testcase name="bothCases()" classname="CountVowelsTest">
</testcase>
</testsuite>
