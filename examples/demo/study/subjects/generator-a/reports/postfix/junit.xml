<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="sumAndProduct()" classname="PostfixTest">
</testcase>
<testcase name="malformed()" classname="PostfixTest">
</testcase>
<testcase name="operandOrder()" classname="PostfixTest">
</testcase>
</testsuite>
