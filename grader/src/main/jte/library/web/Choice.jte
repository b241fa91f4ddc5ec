@import java.util.List
@param String label
@param String name
@param List<String> options
@param List<String> chosen
<label>${label} <select name="${name}">
  <option value="">any</option>
  @for(String option : options)<option value="${option}" selected="${chosen.contains(option)}">${option}</option>@endfor
</select></label>
