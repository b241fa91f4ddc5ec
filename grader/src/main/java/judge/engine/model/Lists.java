package judge.engine.model;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Longer copies of lists that cannot be changed. */
public final class Lists {
    private Lists() {}

    public static <T> List<T> joined(Collection<? extends T> first, Collection<? extends T> second) {
        return Stream.<T>concat(first.stream(), second.stream()).toList();
    }

    public static <T> List<T> plus(Collection<? extends T> list, T item) {
        return joined(list, List.of(item));
    }
}
