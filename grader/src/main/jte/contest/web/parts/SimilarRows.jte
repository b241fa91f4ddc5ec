@import java.util.List
@import java.util.stream.Collectors
@import judge.contest.SimilarCode
@import judge.contest.rules.Contest
@import judge.engine.model.Notation
@import judge.engine.model.text.Times
@param Contest contest
@param List<SimilarCode.Alike> rows
!{int most = 40;}
<p class="muted" data-settled>${rows.isEmpty() ? "No pair stands out." : "The rarest match is first."}${rows.size() > most ? " There are " + (rows.size() - most) + " more rows, of commoner code." : ""}</p>
@for(var alike : rows.subList(0, Math.min(most, rows.size())))
  !{var match = alike.row().match(); var sent = alike.submissions();}
  <details id="alike-${sent.get(0).id()}-${rows.indexOf(alike)}">
    <summary>${Math.round(100 * match.similarity())}% <bdi>${sent.stream().limit(6).map(one -> one.teamName()).collect(Collectors.joining("; "))}</bdi>${sent.size() > 6 ? " and " + Notation.count(sent.size() - 6, "other") : ""}${alike.row().shipped() ? ", like the problem's own solution" : ""} <small>${alike.task().label()}. ${alike.task().title()}</small></summary>
    <p>@for(var one : sent)<a href="/submissions/${one.id()}"><bdi>${one.teamName()}</bdi></a> <small>${Times.clock(contest.elapsed(one.receivedAt()))}</small> @endfor</p>
    <div class="sides">
      @for(var side : List.of(match.first(), match.second()))
        <div><b><bdi>${alike.of(side).map(one -> one.teamName()).orElse(side.name())}</bdi></b>@template.marking.similarity.Code(text = side.text(), marked = match.sharedLines(side))</div>
      @endfor
    </div>
  </details>
@endfor
