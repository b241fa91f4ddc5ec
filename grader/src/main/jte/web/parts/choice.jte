@param String label
@param String name
@param java.util.List<String> options
@param java.util.List<String> chosen
<label>${label} <select name="${name}">
  <option value="">any</option>
  @for(String option : options)<option value="${option}" selected="${chosen.contains(option)}">${option}</option>@endfor
</select></label>
