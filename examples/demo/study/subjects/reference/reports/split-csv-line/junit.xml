<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="doubledQuote()" classname="SplitCsvLineTest">
</testcase>
<testcase name="emptyField()" classname="SplitCsvLineTest">
</testcase>
<testcase name="quotedComma()" classname="SplitCsvLineTest">
</testcase>
</testsuite>
