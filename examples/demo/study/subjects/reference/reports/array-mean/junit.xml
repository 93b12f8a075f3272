<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="wholeMean()" classname="ArrayMeanTest">
</testcase>
<testcase name="fractionalMean()" classname="ArrayMeanTest">
</testcase>
<testcase name="oneValue()" classname="ArrayMeanTest">
</testcase>
</testsuite>
