-- Do the security tools flag the same solutions?
select subject, tool, other_tool, n_solutions, n_both, n_same_cwe, n_only_tool, n_only_other, overlap_share, kappa
from security_tool_agreement
order by subject, tool, other_tool
