<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="JUnit Jupiter" tests="3" skipped="0" failures="0" errors="0">
<testcase name="primes()" classname="IsPrimeTest">
</testcase>
<testcase name="one()" classname="IsPrimeTest">
</testcase>
<testcase name="squareOfPrime()" classname="IsPrimeTest">
</testcase>
</testsuite>
