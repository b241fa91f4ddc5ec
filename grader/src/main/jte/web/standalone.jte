@param String title
@param gg.jte.Content content
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  $unsafe{"<style>" + judge.web.Templates.stylesheets("base.css", "layout.css", "contest.css", "board.css") + "</style>"}
</head>
<body class="page roomy"><main>${content}</main></body>
</html>
