// For a module that neither takes nor gives text.
addToLibrary({ _embind_register_std_string: () => {}, _embind_register_std_string__deps: [] });
