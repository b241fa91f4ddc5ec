@import judge.platform.network.Address
@param Address address
@if(!address.advice().isEmpty())<small class="advice">${address.advice()}</small>@endif
