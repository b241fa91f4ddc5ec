@param judge.classroom.similarity.Similarity.Match match
!{String title = match.first().name() + " and " + match.second().name();}
<!DOCTYPE html>
<html lang="en">
<head>
@template.head(title = title)
</head>
<body>
<h2>${title}: ${Math.round(100 * match.similarity())}% alike</h2>
@template.method()
@template.sides(match = match)
</body>
</html>
