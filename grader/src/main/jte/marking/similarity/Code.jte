@import java.util.Set
@param String text
@param Set<Integer> marked
!{String[] lines = text.stripTrailing().split("\n", -1);}
<pre class="code" tabindex="0">@for(int i = 0; i < lines.length; i++)<span class="${marked.contains(i + 1) ? "shared" : null}">${lines[i]}</span>@endfor</pre>
