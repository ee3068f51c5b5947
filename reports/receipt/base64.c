#include "reports/receipt/base64.h"

#include <sodium.h>

void nav_base64_encode(nav_text *text, const void *bytes, size_t size)
{
    size_t room = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    sodium_bin2base64(nav_text_reserve(text, room), room, bytes, size, sodium_base64_VARIANT_ORIGINAL);
    nav_text_cut(text, text->size + room - 1);
}

bool nav_base64_decode(const char *base64, size_t size, nav_text *bytes)
{
    static const int variants[] = {sodium_base64_VARIANT_ORIGINAL, sodium_base64_VARIANT_URLSAFE,
                                   sodium_base64_VARIANT_ORIGINAL_NO_PADDING,
                                   sodium_base64_VARIANT_URLSAFE_NO_PADDING};
    nav_text_cut(bytes, 0);
    unsigned char *room = (unsigned char *)nav_text_reserve(bytes, size);
    for (size_t i = 0; i < NAV_COUNT_OF(variants); i++) {
        size_t length;
        if (sodium_base642bin(room, size, base64, size, " \t\r\n", &length, NULL, variants[i]) == 0) {
            nav_text_cut(bytes, length);
            return true;
        }
    }
    nav_text_cut(bytes, 0);
    return false;
}
