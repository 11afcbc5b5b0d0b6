# Your own MkDocs settings go here. `botbook build` writes the theme and navigation to reference.yml.
INHERIT: reference.yml
site_name: Bot reference
