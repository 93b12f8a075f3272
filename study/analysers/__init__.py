"""What is known of each analyser. Settings, readers and runners all ask here."""
