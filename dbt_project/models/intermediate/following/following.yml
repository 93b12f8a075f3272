models:
  - name: int_repair_findings
    description: One row per repair and finding of either side, with why it cannot be followed, if it cannot.
  - name: int_alignments
    description: One row per repaired solution and pair of files, with the fates of its findings. Cached by content.
