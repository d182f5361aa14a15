"""What is held on a person: seeing, exporting, changing and erasing it. Commands and the API both call these."""
