"""Writes one small quiz in every kind of file that needs a reader of its own.

Usage: documents.py FOLDER. The Word file has the lesson; the others have only its last question.
"""
import sys
import zipfile
from pathlib import Path

import xlwt  # type: ignore[import]

OFFICE = "http://schemas.openxmlformats.org"
ODF = "urn:oasis:names:tc:opendocument:xmlns"
PROMPT, OPTIONS = "Which river flows through Cairo?", ["Niger", "Nile", "Волга"]
LINES = [f"3. {PROMPT}", *(f"{label}) {option}" for label, option in zip("ABC", OPTIONS)), "Answer: B"]
ROWS = [["Question", "A", "B", "C", "Answer"], [PROMPT, *OPTIONS, "B"]]


def each(form: str, texts: list[str]) -> str:
    return "".join(map(form.format, texts))


def write_zip(path: Path, parts: dict[str, str]) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)


def link(kind: str, target: str) -> str:
    return (f'<Relationships xmlns="{OFFICE}/package/2006/relationships"><Relationship Id="one" '
            f'Type="{OFFICE}/officeDocument/2006/relationships/{kind}" Target="{target}"/></Relationships>')


def write_word(path: Path) -> None:
    run = '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'
    three, four, nine = (f"<m:r><m:t>{digit}</m:t></m:r>" for digit in "349")
    equation = (f"<m:oMath><m:f><m:num>{three}</m:num><m:den>{four}</m:den></m:f>"
                f"<m:rad><m:deg/><m:e>{nine}</m:e></m:rad></m:oMath>")
    lines = ["A) 0.75", "B) 2.25", "C) 6.75", "Answer: B",
             "2. Which note is the lower one?", "A) E", "B) A", "C) C", "Answer: B", *LINES]
    body = f"<w:p>{run.format('1. What is ')}{equation}{run.format('?')}</w:p>"
    write_zip(path, {
        "_rels/.rels": link("officeDocument", "word/document.xml"),
        "word/document.xml": f'<w:document xmlns:w="{OFFICE}/wordprocessingml/2006/main" '
                             f'xmlns:m="{OFFICE}/officeDocument/2006/math"><w:body>'
                             f'{body}{each(f"<w:p>{run}</w:p>", lines)}</w:body></w:document>'})


def write_slides(path: Path) -> None:
    names = (f'xmlns:p="{OFFICE}/presentationml/2006/main" xmlns:a="{OFFICE}/drawingml/2006/main" '
             f'xmlns:r="{OFFICE}/officeDocument/2006/relationships"')
    write_zip(path, {
        "_rels/.rels": link("officeDocument", "ppt/presentation.xml"),
        "ppt/presentation.xml": f'<p:presentation {names}><p:sldIdLst><p:sldId id="256" r:id="one"/>'
                                "</p:sldIdLst></p:presentation>",
        "ppt/_rels/presentation.xml.rels": link("slide", "slides/slide1.xml"),
        "ppt/slides/slide1.xml": f"<p:sld {names}><p:cSld><p:spTree><p:sp><p:txBody>"
                                 + each("<a:p><a:r><a:t>{}</a:t></a:r></a:p>", LINES)
                                 + "</p:txBody></p:sp></p:spTree></p:cSld></p:sld>"})


def write_open_document(path: Path, kind: str, body: str) -> None:
    names = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    write_zip(path, {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "content.xml": f"<office:document-content {names}><office:body><office:{kind}>{body}</office:{kind}>"
                       "</office:body></office:document-content>"})


def write_old_workbook(path: Path) -> None:
    book = xlwt.Workbook()
    sheet = book.add_sheet("Quiz")
    for row, cells in enumerate(ROWS):
        for column, text in enumerate(cells):
            sheet.write(row, column, text)
    book.save(str(path))


def write_qti(path: Path) -> None:
    choices = each('<simpleChoice identifier="{0}">{0}</simpleChoice>', OPTIONS)
    write_zip(path, {
        "imsmanifest.xml": '<manifest><resources><resource type="imsqti_item_xmlv2p1" href="item.xml"/>'
                           "</resources></manifest>",
        "item.xml": '<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" identifier="river">'
                    '<responseDeclaration identifier="RESPONSE" cardinality="single" baseType="identifier">'
                    "<correctResponse><value>Nile</value></correctResponse></responseDeclaration><itemBody>"
                    f'<choiceInteraction responseIdentifier="RESPONSE" maxChoices="1"><prompt>{PROMPT}'
                    f"</prompt>{choices}</choiceInteraction></itemBody></assessmentItem>"})


def main(folder: Path) -> None:
    paragraph = "<text:p>{}</text:p>"
    rows = [each(f"<table:table-cell>{paragraph}</table:table-cell>", row) for row in ROWS]
    write_word(folder / "lesson.docx")
    write_slides(folder / "quiz.pptx")
    write_open_document(folder / "quiz.odt", "text", each(paragraph, LINES))
    write_open_document(folder / "quiz.ods", "spreadsheet",
                        f"<table:table>{each('<table:table-row>{}</table:table-row>', rows)}</table:table>")
    write_old_workbook(folder / "quiz.xls")
    write_qti(folder / "quiz.qti.zip")
    (folder / "quiz.html").write_text(f"<!DOCTYPE html><body>{each('<p>{}</p>', LINES)}", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
