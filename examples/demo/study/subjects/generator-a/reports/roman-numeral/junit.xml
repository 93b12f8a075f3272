<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="additive()" classname="RomanNumeralTest">
</testcase>
<testcase name="unknownLetter()" classname="RomanNumeralTest">
</testcase>
<testcase name="subtractive()" classname="RomanNumeralTest">
</testcase>
</testsuite>
