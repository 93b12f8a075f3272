-- What sets the subjects apart, and who says so?
select subject, attribute, value, source from subject_attributes order by subject, attribute
