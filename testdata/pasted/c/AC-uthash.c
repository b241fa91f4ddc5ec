struct Entry {
    int key;
    UT_hash_handle hh;
};
bool firstWillWin(int n) {
    struct Entry *table = NULL, *entry = calloc(1, sizeof *entry), *found;
    entry->key = n % 3;
    int zero = 0;
    HASH_ADD_INT(table, key, entry);
    HASH_FIND_INT(table, &zero, found);
    return !found;
}
