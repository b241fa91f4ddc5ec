package judge.web;

import judge.model.Refusal;

/** A request that is not carried out, with its HTTP status. A plain {@link Refusal} is a 400. */
final class Rejection extends Refusal {
    final int status;

    Rejection(int status, String message) {
        super(message);
        this.status = status;
    }
}
