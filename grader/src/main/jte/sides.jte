@param judge.classroom.similarity.Similarity.Match match
<div class="sides">
@for(var side : java.util.List.of(match.first(), match.second()))<div><b>${side.name()}</b>@template.code(text = side.text(), marked = match.sharedLines(side))</div>@endfor
</div>
