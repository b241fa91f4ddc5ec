@import gg.jte.Content
@param String title
@param Content content
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  $unsafe{"<style>" + ContestExports.stylesheets() + "</style>"}
</head>
<body class="page roomy"><main>${content}</main></body>
</html>
