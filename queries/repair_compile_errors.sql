-- Which files stopped compiling, by kind of error?
select * from compile_failures order by subject, n_files desc, error_kind
