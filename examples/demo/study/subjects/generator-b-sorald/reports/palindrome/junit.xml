<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="2" skipped="0" failures="0" errors="0">
<testcase name="ordinary()" classname="PalindromeTest">
</testcase>
<testcase name="punctuated()" classname="PalindromeTest">
</testcase>
</testsuite>
