-- How many of the solutions labelled vulnerable does each tool catch?
select subject, measure, tool, n_vulnerable, n_caught, recall_rate, ci_low, ci_high, n_flagged, precision_rate
from security_tool_recall
order by subject, measure, tool
