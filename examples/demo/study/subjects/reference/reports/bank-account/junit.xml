<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="overdraftCostsFee()" classname="BankAccountTest">
</testcase>
<testcase name="withinBalance()" classname="BankAccountTest">
</testcase>
<testcase name="feeMustFitLimit()" classname="BankAccountTest">
</testcase>
</testsuite>
