@param judge.web.Address address
@if(!address.advice().isEmpty())<small class="advice">${address.advice()}</small>@endif
