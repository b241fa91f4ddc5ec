package judge.kit;

/** Collects a generator's inputs. One that was added before is left out. */
public interface Inputs {
    /** Adds the arguments of one call to a group. Nodes are given as lists, in LeetCode's notation. */
    void add(String group, Object first, Object... rest);
}
