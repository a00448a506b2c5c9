document.documentElement.dataset.project = "format-1";
