@import judge.classroom.Mark
@import judge.usecase.course.Sheet
@import judge.web.NameMask
@param judge.web.Frame frame
@param judge.usecase.course.Marks marks
@param judge.usecase.course.Staff staff
@param java.util.List<judge.classroom.ClassReport.Resemblance> alike
!{var work = marks.work(); boolean anonymous = work.setup().anonymous(); String url = "/assignments/" + work.id() + "/review/";
  var report = marks.report(marks.of(staff)); var bins = report.bins(); var failures = marks.failures(staff); int most = 40;
  var byAlias = marks.of(staff).stream().collect(java.util.stream.Collectors.toMap(Sheet::alias, sheet -> sheet, (first, second) -> first));
  var rows = alike.stream().filter(found -> found.row().members().stream().anyMatch(byAlias::containsKey)).toList();}
@template.web.course.page(frame = frame, title = "Overview", work = work, staff = staff, kind = "page roomy", content = @`
<h1>Overview</h1>
@if(marks.pending() > 0)<p class="notice">Some work is still being judged.</p>@endif
<div class="columns even">
  <section class="card">
    <h2>Distribution <small>of ${judge.model.Notation.count(report.scores().length, "mark")} in percent; the median is ${report.median()} of ${Mark.plain(work.homework().maxScore())}</small></h2>
    <svg class="bins" viewBox="0 0 500 190" role="img" aria-label="${bins.stream().map(bin -> bin.label() + ": " + bin.count()).collect(java.util.stream.Collectors.joining(", "))}">
      @for(int i = 0; i < bins.size(); i++)
        !{long height = bins.get(i).height() * 3 / 2;}
        <rect x="${50 * i + 4}" y="${168 - height}" width="42" height="${height + 1}" rx="2"></rect>
        @if(bins.get(i).count() > 0)<text x="${50 * i + 25}" y="${163 - height}">${bins.get(i).count()}</text>@endif
        <text x="${50 * i + 25}" y="185">${bins.get(i).label()}</text>
      @endfor
    </svg>
  </section>
  <section id="mistakes" class="card">
    <h2>Commonest mistakes</h2>
    @if(failures.isEmpty())<p class="muted">None.</p>@endif
    @for(var failing : failures.subList(0, Math.min(10, failures.size())))
      <details><summary><span class="level">${failing.sheets().size()}</span> ${NameMask.of(work, failing.sheets().get(0)).text(failing.failure())} <small>${failing.problem()}</small></summary>
        <p class="files">@for(var sheet : failing.sheets())<a href="${url}${sheet.alias()}"><bdi>${sheet.name(anonymous)}</bdi></a> @endfor</p></details>
    @endfor
  </section>
</div>
<section id="similar" class="card">
  <h2>Similar code</h2>
  @template.method()
  @if(rows.isEmpty())<p class="muted">No pair stands out.</p>@endif
  @for(var found : rows.subList(0, Math.min(most, rows.size())))
    !{var row = found.row(); var known = row.members().stream().filter(byAlias::containsKey).map(byAlias::get).toList(); int unnamed = row.members().size() - Math.min(6, known.size());}
    <details><summary>${Math.round(100 * row.match().similarity())}% ${known.stream().limit(6).map(sheet -> sheet.name(anonymous)).collect(java.util.stream.Collectors.joining("; "))}${unnamed > 0 ? " and " + judge.model.Notation.count(unnamed, "other") : ""}${row.shipped() ? ", like the judge's " + row.match().second().name() : ""} <small>${found.problem()}</small></summary>
      <p class="files">@for(var sheet : known)<a href="${url}${sheet.alias()}"><bdi>${sheet.name(anonymous)}</bdi></a> @endfor</p>
      <div class="sides">
        @for(var side : java.util.List.of(row.match().first(), row.match().second()))
          !{Sheet sheet = byAlias.get(side.name());}
          <div>
            @if(sheet != null)
              <b><bdi>${sheet.name(anonymous)}</bdi></b>
              @template.code(text = NameMask.of(work, sheet).code(side.text(), sheet.mark().answer(found.problem()).orElseThrow().source().language()), marked = row.match().sharedLines(side))
            @elseif(row.members().contains(side.name()))
              <p class="muted">A student whom you do not mark. The teacher can see both.</p>
            @else
              <b>${side.name()}</b>@template.code(text = side.text(), marked = row.match().sharedLines(side))
            @endif
          </div>
        @endfor
      </div>
    </details>
  @endfor
  @if(rows.size() > most)<p class="muted">And ${rows.size() - most} more rows, of commoner code.</p>@endif
</section>
`)
