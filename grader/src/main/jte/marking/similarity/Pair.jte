@param Similarity.Match match
!{String title = match.first().name() + " and " + match.second().name();}
<!DOCTYPE html>
<html lang="en">
<head>
@template.marking.similarity.Head(title = title)
</head>
<body>
<h2>${title}: ${Math.round(100 * match.similarity())}% alike</h2>
@template.marking.similarity.Method()
@template.marking.similarity.Sides(match = match)
</body>
</html>
