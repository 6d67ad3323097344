template: thesis_help
category: desires
notes: Invented.
description: 林晓正在写第一篇论文。同门师兄周航以前和她来往不多，最近却三天两头主动帮她看稿、改图。
user: 林晓
target: 周航
characters:
  林晓: 研二学生，做事认真，去年暑假在一家公司实习过，不太好意思欠人情。
  周航: 博士四年级，业务熟练，爱面子，有事习惯绕着弯说。
  陈悦: 同实验室的研三学生，心直口快。
question: 周航最近为什么总是主动帮林晓？
motives:
  wants_authorship: 周航想在这篇论文上挂名，当共同第一作者。
  wants_referral: 周航希望林晓把他内推到她实习过的公司。
scenes:
  - title: 晚上的实验室
    premise: 周航拿着改过的稿子来找林晓。
    cast: [林晓, 周航]
  - title: 食堂午饭
    premise: 三个人一起吃饭，聊起各自的近况。
  - title: 投稿前一天
    premise: 稿子快定了，林晓想谢谢周航。
