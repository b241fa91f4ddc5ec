// Part of runtime.c: reads the values of a request, and writes those of a reply.
#pragma once

static void take(void* value, size_t size) {
    memcpy(value, unread, size);
    unread += size;
}

long long judge_integer(void) {
    long long value;
    char tag = packed > 0 ? (packed--, 'I') : *unread++;
    if (tag != 'I') return tag == 'T';
    take(&value, sizeof value);
    return value;
}

double judge_real(void) {
    double value;
    if (packed > 0 || *unread != 'D') return judge_integer();
    unread++;
    take(&value, sizeof value);
    return value;
}

int judge_count(void) {
    int size;
    char tag = *unread++;
    take(&size, sizeof size);
    packed = tag == 'A' ? size : 0;
    return size;
}

const char* judge_text(int* size) {
    *size = judge_count();
    unread += *size;
    return unread - *size;
}

void judge_put_null(void) {
    append("N", 1);
}

void judge_put_bool(int value) {
    append(value ? "T" : "F", 1);
}

void judge_put_integer(long long value) {
    append("I", 1);
    append(&value, sizeof value);
}

void judge_put_real(double value) {
    append("D", 1);
    append(&value, sizeof value);
}

void judge_put_list(size_t size) {
    append_sized('L', size);
}

void judge_put_text(const char* bytes, size_t size) {
    append_sized('S', size);
    append(bytes, size);
}
