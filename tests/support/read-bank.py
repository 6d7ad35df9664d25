#!/usr/bin/env python3
"""Reads a question bank as its site would, and prints its questions as JSON.

Usage: read-bank.py BANK [QUESTION OPTIONS]...

It fails on anything that the site would refuse or misread. With pairs such as "[2]" and
"--search alphabeta", it also has `plytree check` mark the fields of those questions, on the tree
in the alt text, and fails unless the site would agree.
"""
import base64
import html
import json
import re
import shlex
import struct
import subprocess
import sys
import xml.etree.ElementTree as ET
import zipfile
from html.parser import HTMLParser

TAGS = set("div p img strong em code br ul ol li".split())
DECIMAL = r"-?\d+(\.\d+)?(e[-+]?\d+)?"
KINDS = {"NUMERICAL": "number", "MULTICHOICE": "one", "MULTIRESPONSE": "several",
         "numerical_question": "number", "multiple_choice_question": "one",
         "multiple_answers_question": "several", "essay_question": None}


class Page(HTMLParser):
    """The text and the pictures of some HTML, which may have only harmless tags."""

    def __init__(self, source):
        super().__init__()
        self.text, self.images, self.open = "", [], []
        self.feed(source)
        self.close()
        assert not self.open, source

    def handle_starttag(self, tag, attributes):
        assert tag in TAGS, tag
        if tag == "img":
            self.images.append(dict(attributes))
        elif tag != "br":
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert tag in ("img", "br") or self.open.pop() == tag
        self.text += "\n" if tag in ("div", "p") else ""

    def handle_data(self, data):
        self.text += data


def check_pictures(page, folder, files):
    for image in page.images:
        assert image["src"].startswith(folder) and image["alt"], image
        png = files[image["src"][len(folder):]]
        assert png.startswith(b"\x89PNG") and png.endswith(b"IEND\xaeB`\x82")
        assert struct.unpack(">I", png[16:20])[0] >= int(image["width"])


def make_field(kind, question, label, weight, responses):
    assert any(response["right"] for response in responses), label
    if kind != "number":
        texts = [response["text"] for response in responses]
        assert len(set(texts)) == len(texts) > 1 and all(texts), texts
    if kind == "several" and "wins/visits" not in label:
        assert responses[-1]["text"].lower().startswith("none")
        assert responses[-1]["right"] != any(response["right"] for response in responses[:-1])
    return {"kind": kind, "question": question, "label": label, "weight": weight,
            "responses": responses}


def last_label(text):
    return re.findall(r"^(\[\d+\]|\d+\([a-z]\)) ", text, re.M)[-1]


def unquote(text):
    return Page(html.unescape(text).replace("\\}", "}").replace("\\#", "#")).text


def read_response(kind, text):
    assert not text.startswith("%"), "a percentage lets a student tick everything"
    answer, *feedback = re.split(r"(?<![\\&])#", text.removeprefix("="), maxsplit=1)
    response = {"right": text.startswith("="), "feedback": unquote("".join(feedback))}
    if kind != "number":
        return response | {"text": unquote(answer)}
    assert re.fullmatch(f"{DECIMAL}:{DECIMAL}", answer), answer
    number, tolerance = map(float, answer.split(":"))
    return response | {"low": number - tolerance, "high": number + tolerance}


def read_cloze(source):
    pattern = re.compile(r"\{(\d+):([A-Z]+)(?:_[HV])?:(.*?)(?<!\\)\}", re.S)
    found = pattern.findall(source)
    plain = pattern.sub("\ue000", source)
    assert "{" not in plain, "a field is malformed, or a text could be taken for one"
    page = Page(plain)
    pieces = page.text.split("\ue000")
    fields = []
    for i, (weight, name, body) in enumerate(found):
        kind = KINDS[name]
        fields.append(make_field(kind, last_label("".join(pieces[:i + 1])),
                                 pieces[i].split("\n")[-1].strip(), int(weight),
                                 [read_response(kind, text) for text in body.split("~")]))
    assert sum(field["weight"] for field in fields) < 100000
    return page, fields


def read_moodle(path):
    for question in ET.parse(path).getroot():
        if question.get("type") == "category":
            steps = re.split(r"(?<!/)/(?!/)", question.findtext("category/text"))
            assert steps[:2] == ["$course$", "top"] and len(steps) == 4, steps
            title, pool = (html.unescape(step.replace("//", "/").strip()) for step in steps[2:])
            continue
        page, fields = read_cloze(question.findtext("questiontext/text"))
        assert question.get("type") == ("cloze" if fields else "essay")
        assert len(question.findtext("name/text")) <= 255
        solution = Page(question.findtext("generalfeedback/text"))
        for tag, shown in ("questiontext", page), ("generalfeedback", solution):
            files = {file.get("name"): base64.b64decode(file.text, validate=True)
                     for file in question.findall(tag + "/file")}
            assert len(files) == len(question.findall(tag + "/file"))
            check_pictures(shown, "@@PLUGINFILE@@/", files)
        yield title, pool, page, solution, fields, {"points": question.findtext("defaultgrade")}


def parse(archive, name):
    root = ET.fromstring(archive.read(name))
    for element in root.iter():
        element.tag = element.tag.split("}")[-1]
    return root


def read_choices(item, kind, feedback):
    rewarded, reasons = set(), {}
    for condition in item.iter("respcondition"):
        picked = [one.text for one in condition.findall("conditionvar/varequal")]
        if condition.find("setvar") is not None:
            rewarded.update(picked if kind == "one" else
                            (one.text for one in condition.findall("conditionvar/and/varequal")))
        elif picked:
            assert picked[0] not in rewarded, "the last condition on a choice sets its weight"
            reasons[picked[0]] = feedback[condition.find("displayfeedback").get("linkrefid")].text
    labels = {label.get("ident"): label for label in item.iter("response_label")}
    assert {one.text for one in item.iter("varequal")} <= set(labels)
    assert not re.search("correct|wrong|general|solution|all", " ".join(labels), re.I)
    return [{"text": Page(label.findtext("material/mattext")).text, "right": name in rewarded,
             "feedback": reasons.get(name, "")} for name, label in labels.items()]


def read_numbers(item):
    """Canvas takes each of these conditions for a right answer."""
    ranges = [one for one in item.iter("respcondition") if one.find(".//other") is None]
    assert len(ranges) == 1 and ranges[0].findtext("setvar") == "100"
    low, high = (ranges[0].findtext(".//" + tag) for tag in ("vargte", "varlte"))
    assert re.fullmatch(DECIMAL, low) and re.fullmatch(DECIMAL, high)
    return [{"right": True, "feedback": "", "low": float(low), "high": float(high)}]


def read_item(item, points, files):
    kind = KINDS[item.findtext(".//fieldentry")]
    page = Page(item.findtext("presentation/material/mattext"))
    feedback = {one.get("ident"): Page(one.findtext(".//mattext"))
                for one in item.iter("itemfeedback")}
    assert {one.get("linkrefid") for one in item.iter("displayfeedback")} == set(feedback)
    for shown in page, feedback["general_fb"]:
        check_pictures(shown, "%24IMS-CC-FILEBASE%24/", files)
    if not kind:
        return page, feedback["general_fb"], []
    label = re.search(r"<strong>([^<]*)</strong></p>", item.findtext(".//mattext"))
    responses = read_numbers(item) if kind == "number" else read_choices(item, kind, feedback)
    return page, feedback["general_fb"], [make_field(
        kind, last_label(page.text), html.unescape(label[1]) if label else "", points, responses)]


def read_canvas(path):
    archive = zipfile.ZipFile(path)
    manifest = parse(archive, "imsmanifest.xml")
    resources = {one.get("identifier"): one for one in manifest.iter("resource")}
    listed = [file.get("href") for file in manifest.iter("file")]
    assert sorted(listed + ["imsmanifest.xml"]) == sorted(set(archive.namelist()))
    assert len(listed) + 1 == len(archive.namelist()) == len(resources) + 1
    files = {one.get("href"): archive.read(one.get("href"))
             for one in resources.values() if one.get("type") == "webcontent"}
    (name,) = (key for key, one in resources.items() if one.get("type") == "imsqti_xmlv1p2")
    meta = resources[resources[name].find("dependency").get("identifierref")].get("href")
    assert meta == f"{name}/assessment_meta.xml"
    quiz, meta = parse(archive, f"{name}/{name}.xml"), parse(archive, meta)
    assert quiz.find("assessment").get("ident") == meta.get("identifier") == name
    names = [one.get("ident") for one in quiz.iter() if one.tag in ("item", "section")]
    assert len(set(names)) == len(names)
    total = 0
    for group in quiz.findall("assessment/section/section"):
        draws = int(group.findtext(".//selection_number"))
        points = float(group.findtext(".//points_per_item"))
        total += draws * points
        assert 1 <= draws <= len(group.findall("item"))
        for item in group.findall("item"):
            yield (meta.findtext("title"), group.get("title"), *read_item(item, points, files),
                   {"draws": draws, "points": points})
    assert abs(total - float(meta.findtext("points_possible"))) < 1e-4


def is_right(tree, options, line):
    """Whether check finds nothing wrong in what LINE states."""
    run = subprocess.run(["plytree", "check", "--tree", tree, "-", "--json", *options],
                         input=line, capture_output=True, text=True, check=False)
    assert run.returncode < 2, (line, run.stderr)
    return all(mistake["given"] is None for mistake in json.loads(run.stdout)["mistakes"])


def list_trials(field):
    """Lines of an answer, each with whether the site takes it for right."""
    start = re.sub(r"^([αβ]) at (.*) =$", r"\2 \1 =", field["label"]).split(" tick ")[0]
    if field["kind"] == "number":
        low, high = field["responses"][0]["low"], field["responses"][0]["high"]
        yield f"{start} {(low + high) / 2:.{0 if low == high else 2}f}", True
        for beyond in (low - 1, high + 1) if low == high else (low - 0.0051, high + 0.0051):
            yield f"{start} {abs(beyond) if 'Leaves' in start else beyond:.{2 * (low < high)}f}", False
        return
    right = [one["text"] for one in field["responses"] if one["right"]]
    wrong = [one["text"] for one in field["responses"] if not one["right"]]
    if field["kind"] == "one":
        for text in right + wrong[:2] + wrong[2:][-1:]:
            lead = re.sub(" [αβ] =$", " =", start) if text == "pruned" else start
            yield f"{lead} {text}", text in right
    elif "wins/visits" in start:
        yield "\n".join(right), True
        yield wrong[0], False
    else:
        yield f"{start} {', '.join(right)}", True
        yield f"{start} {wrong[0]}", False


def main(path, *pairs):
    options = dict(zip(pairs[::2], map(shlex.split, pairs[1::2])))
    questions, marked = [], set()
    reader = read_canvas if path.endswith(".zip") else read_moodle
    for title, pool, page, solution, fields, rest in reader(path):
        tree = page.images[0]["alt"] if page.images else None
        for field in (field for field in fields if field["question"] in options):
            marked.add(field["question"])
            for line, verdict in list_trials(field):
                assert is_right(tree, options[field["question"]], line) == verdict, (tree, line)
        questions.append({"title": title, "pool": pool, "tree": tree, "text": page.text,
                          "solution": solution.text, "solved_pictures": len(solution.images),
                          "fields": fields, **rest})
    assert marked == set(options)
    json.dump(questions, sys.stdout)


main(*sys.argv[1:])
