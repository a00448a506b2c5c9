from slovnik import exports

UNSAFE_TEXT = '=1+1 <script> & "{{ x }}"'


def export_bytes(dictionary, format_name, table_name="entries"):
    return b"".join(exports.export_dictionary(dictionary, format_name, table_name))
