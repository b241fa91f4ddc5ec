package judge.engine.language;

import java.util.Set;

/**
 * How a file ties in with the others of a solution. A file belongs to it if it provides a name that is needed, and none
 * that is provided already.
 */
public record Links(Set<String> provides, Set<String> needs) {}
