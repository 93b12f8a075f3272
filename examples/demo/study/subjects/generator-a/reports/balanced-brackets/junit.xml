<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="unmatched()" classname="BalancedBracketsTest">
</testcase>
<testcase name="crossed()" classname="BalancedBracketsTest">
</testcase>
<testcase name="nested()" classname="BalancedBracketsTest">
</testcase>
</testsuite>
