package judge.platform.web;

import judge.engine.model.Refusal;

/** A request that is not carried out, with its HTTP status. A plain {@link Refusal} is a 400. */
public final class HttpRefusal extends Refusal {
    public final int status;

    public HttpRefusal(int status, String message) {
        super(message);
        this.status = status;
    }
}
