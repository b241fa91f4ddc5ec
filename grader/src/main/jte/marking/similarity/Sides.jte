@import java.util.List
@param Similarity.Match match
<div class="sides">
@for(var side : List.of(match.first(), match.second()))<div><b>${side.name()}</b>@template.marking.similarity.Code(text = side.text(), marked = match.sharedLines(side))</div>@endfor
</div>
