@import judge.course.MarkedCode
@import judge.course.web.NameMask
@param MarkedCode code
@param NameMask mask = judge.course.web.NameMask.NONE
@param String api = null
!{var language = code.source().language();}
@for(var part : code.source().parts())
  @if(code.source().hasSeveralFiles())<p class="muted part">${mask.text(part.name())}</p>@endif
  !{var lines = mask.code(part.text(), language).lines().toList();}
  <div class="listing" data-mode="${language.descriptor().editorMode()}">
    @for(int i = 1; i <= lines.size(); i++)
      <div class="line${code.isFixed(part, i) ? " flagged" : ""}">@if(api != null)<button type="button" class="number" data-line="${part.offset() + i}" aria-label="Comment on line ${i}">${i}</button>@else<span class="number">${i}</span>@endif<span class="text">${lines.get(i - 1)}</span></div>
      @for(var comment : code.commentsOn(part.offset() + i))
        <div class="remark"><span class="said">${mask.text(comment.text())}</span>@if(api != null)<button class="quiet" data-save="${api}/comments/${comment.id()}/remove" aria-label="Remove this comment">×</button>@endif</div>
      @endfor
    @endfor
  </div>
@endfor
