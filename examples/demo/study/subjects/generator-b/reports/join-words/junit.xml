<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="single()" classname="JoinWordsTest">
</testcase>
<testcase name="several()" classname="JoinWordsTest">
</testcase>
<testcase name="empty()" classname="JoinWordsTest">
</testcase>
</testsuite>
